"""What a battle is made of: figures, their gear, the scenario, the ruleset and the table."""

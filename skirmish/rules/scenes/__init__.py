"""The referee's table: rolls, contests, chases and tasks away from the battlefield."""

"""What attacks, defences, spells and challenges would do. Nothing here rolls or changes anything."""

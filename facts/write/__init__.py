"""Files written whole or not at all, with each value as it was typed."""

"""The hooks and their default answers, and finding, checking and calling plugins."""

"""The main window and what surrounds the table in it. Each part is handed what it uses."""

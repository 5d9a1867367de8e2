"""What surrounds the table: commands, menus, bars and banners."""

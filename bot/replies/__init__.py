"""What replies are made of: layout, wording and buttons."""

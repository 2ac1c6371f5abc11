"""What a reader keeps: storage, the saved file and links. docs/save-file.md has the formats."""

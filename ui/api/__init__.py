"""The operations for programs and assistants: JSON in, JSON out."""

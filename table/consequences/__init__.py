"""What a deed, a secret or an event brings about, whoever it comes from."""

"""The forms that write up a world. `wording.yaml` lays them out, and the schema types them."""

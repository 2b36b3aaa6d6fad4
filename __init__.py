"""Rule-based NPCs for the social side of tabletop games. `__init__.pyi` lists the public names."""

import lazy_loader

# A command, or a policy's process, pays only for what it uses.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

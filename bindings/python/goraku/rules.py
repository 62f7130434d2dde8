"""Names that stored pickles use.

They make their rules by calling `Rules` with the deck's text. That is a stored game and not a new
one, so it must not be the class, which refuses a misleading deck.
"""

from .games import LegalMoves, Option
from .games import stored_rules as Rules

__all__ = ["LegalMoves", "Option", "Rules"]

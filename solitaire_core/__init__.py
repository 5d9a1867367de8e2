from solitaire_core.values.cards import ACE, JACK, KING, QUEEN, Card, Suit, pack

__all__ = ["ACE", "JACK", "KING", "QUEEN", "Card", "Suit", "pack"]

"""The card that opens when a seat is tapped: who it is, their record, and what can be done about them."""

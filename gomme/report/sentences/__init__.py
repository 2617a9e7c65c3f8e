"""The wording of each fact that code outside the reports can state. See `gomme.messages`."""

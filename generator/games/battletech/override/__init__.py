"""BattleTech: Override, by Death From Above Wargaming: ground and atmosphere.

It takes a unit and house rules, and gives an `OverrideCard`. Start at `convert`, which picks one of the
`converters`. They work from `weapons`, `figures` and `condition`, and from the `tables` of `data`.
A template reads the card through `view`, which adds its `front`, its `back` and its silhouette's `shape`.
Both sides of a card, and the `reference` sheet, take the rules of play from `play`.
"""

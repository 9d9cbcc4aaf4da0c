"""BattleTech designs and equipment, in Total Warfare figures."""

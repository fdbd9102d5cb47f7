"""Stage 2: equal arrays get equal numbers, however their elements were moved. Most steps end here."""

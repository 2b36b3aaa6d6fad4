Renamed: "{was} is now {actor}."

Renamed: "{was} is now {actor}."
retold: "[{words|verbatim}]"

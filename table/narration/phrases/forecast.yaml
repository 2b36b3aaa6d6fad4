# Each may stand alone, or follow "whether".
forecast:
  aim: "[{until|and}||{of} will {goal@of|plain}||someone will {goal|plain}]"
  whether: "whether {it}"
  secret: "[{who} learns {about's} secret||{about's} secret gets out] ({it|clause})"

# An aim, on its owner's sheet.
sheet:
  sought: "[to see that {until|and}||{of} to {goal@of|plain}||{anyone} to {goal|plain}||to {goal|plain}]"
  open: "{sought}[ ({cause})][, by {deadline}]"
  won: "{sought} (won[ on day {day}])"
  foiled: "{sought} (foiled[ on day {day}])"
  late: "{sought} (out of time[ on day {day}])"
  pointless: "{sought} (lost its point[ on day {day}])"

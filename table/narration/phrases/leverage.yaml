# Requests, offers, promises and threats.

Warned:
  claim failed: "{Actor} {actor:warns/warn} {target} that {about} {about:tells/tell} lies."
  promise failed: "{Actor} {actor:warns/warn} {target} not to count on {about's} promises."
  threat failed: "{Actor} {actor:tells/tell} {target} that {about's} threats are empty."
  threat held: "{Actor} {actor:warns/warn} {target} that {about's} threats are meant."

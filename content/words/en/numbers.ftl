### How numbers are written.

# 48,250: $high is all the digits before the last three.
number-grouped = { $high },{ $low }
number-decimal = { $whole }.{ $fraction }
number-percent = { $number }%
number-thousands = { $number }k
number-millions = { $number }M
number-billions = { $number }B
number-trillions = { $number }T

# Text from the system or a library, which can't be translated.
verbatim = { $text }

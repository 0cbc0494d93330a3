"""What finishes a box: the rule cards and the tuck box."""

"""The four Leaders and three Evacuation conditions of the 2017 box."""

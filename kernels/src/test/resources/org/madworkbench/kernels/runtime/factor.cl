float times_factor(float x) { return x * FACTOR; }

"""The scenario gate, the fuzzer and the pytest plugin."""

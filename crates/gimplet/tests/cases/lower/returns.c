// Returns of one value are merged; a plain `return` is added only where control can run off the end.
_Noreturn void stop(void);
void work(void);
int several(int x) { if (x) return 1; return 2; }
int falls_off(int x) { if (x) return 1; }
void early(int x) { if (x) return; work(); }
void never(void) { stop(); }
void unreachable_return(void) { stop(); return; }
void reachable_return(void) { work(); return; }

long scale(factor, values)
    char factor;
    long *values;
{
    return values[1] * factor;
}
// record: original gimple eh cfg ssa llvm -std=gnu17

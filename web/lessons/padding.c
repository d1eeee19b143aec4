struct record {
    char tag;
    double value;
    char flag;
    int count;
};

int score(int grade) {
    int points = 0;
    switch (grade) {
    case 1: points += 10;
    case 2: points += 5; break;
    case 3: points = -1;
    }
    return points;
}

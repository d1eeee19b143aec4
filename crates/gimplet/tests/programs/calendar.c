#include <stdio.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

int main(void) {
    time_t moments[] = { 0, -1, 951782400, 1104537600, 1230595199, 1709251199, 4107542400, -62135596800 / 2, 253402300800 };
    char text[300];
    for (int i = 0; i < 9; i++) {
        struct tm *date = gmtime(&moments[i]);
        strftime(text, sizeof text, "%a %A %b %B %c|%C %d %D %e %F %g %G %H %I %j %k %l %m %M %p %P %r %R", date);
        puts(text);
        strftime(text, sizeof text, "%s %S %T %u %U %V %w %W %x %X %y %Y %z %Z %% %-d %_m %^a %0e", date);
        printf("%s %s", text, asctime(date));
        printf("%d %s", timegm(date) == moments[i], ctime(&moments[i]));
    }
    struct tm loose = { .tm_year = 124, .tm_mon = 13, .tm_mday = 0, .tm_hour = -1, .tm_sec = 3700, .tm_isdst = -1 };
    printf("%ld ", mktime(&loose));
    printf("%d %d %d %d %d %d %s\n", loose.tm_year, loose.tm_mon, loose.tm_mday, loose.tm_wday, loose.tm_yday, loose.tm_isdst, loose.tm_zone);
    time_t far = 1L << 62;
    printf("%zu %d %d\n", strftime(text, 4, "%Y", &loose), gmtime(&far) == NULL, localtime(moments) == gmtime(moments));

    struct timespec before, after, pause = { 0, 20000000 }, bad = { 0, -1 };
    struct timeval day;
    clock_gettime(CLOCK_MONOTONIC, &before);
    printf("%d %d %d %d\n", sleep(0), usleep(30000), nanosleep(&pause, NULL), nanosleep(&bad, NULL));
    clock_gettime(CLOCK_MONOTONIC, &after);
    gettimeofday(&day, NULL);
    printf("%d ", (after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec >= 50000000);
    printf("%d %d\n", difftime(time(NULL), day.tv_sec) < 2, localtime(&day.tv_sec)->tm_year > 90);
}

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct record { int id; char name[12]; double score; };

static void show(const char *name) {
    FILE *f = fopen(name, "r");
    for (int c; (c = fgetc(f)) != EOF;)
        putchar(c ? c : '0');
    printf("|%d %d\n", feof(f) != 0, ferror(f));
    fclose(f);
}

static void text(void) {
    FILE *f = fopen("notes.txt", "w");
    printf("%d ", fprintf(f, "%d apples\n%.1f kg\n", 12, 2.5));
    show("notes.txt"); // Nothing has left the buffer.
    printf("%d ", fgetc(f));
    printf("%d %d %ld\n", ferror(f), errno, ftell(f));
    fclose(f);
    f = fopen("./notes.txt", "a+");
    int count; char word[20]; float weight;
    printf("%d ", fscanf(f, "%d %19s %f", &count, word, &weight));
    printf("%d %s %g %ld\n", count, word, weight, ftell(f));
    fseek(f, 0, SEEK_SET);
    fputs("more", f);
    printf("%ld\n", ftell(f));
    rewind(f);
    ungetc('>', f);
    char *line = NULL; size_t room = 0;
    while (getline(&line, &room, f) > 0)
        printf("[%s] %zu %d\n", line, room, feof(f) != 0);
    free(line);
    fclose(f);
    f = fopen("notes.txt", "r+");
    fseek(f, -2, SEEK_END);
    fputs("REST", f);
    fseek(f, 2, SEEK_CUR);
    fputc('!', f);
    printf("%d\n", fseek(f, -100, SEEK_CUR));
    fflush(NULL);
    show("notes.txt");
    fclose(f);
}

static void records(void) {
    struct record all[3] = { { 1, "Ada", 9.5 }, { 2, "Bo", 7 }, { 3, "Cy", 8.25 } }, one;
    FILE *f = tmpfile();
    printf("%zu ", fwrite(all, sizeof *all, 3, f));
    fpos_t place;
    fseek(f, sizeof one, SEEK_SET);
    fgetpos(f, &place);
    while (fread(&one, sizeof one, 1, f) == 1)
        printf("%d %s %g; ", one.id, one.name, one.score);
    fsetpos(f, &place);
    printf("%d %zu\n", feof(f), fread(all, sizeof one, 3, f));
    fclose(f);
}

static void names(void) {
    errno = 0;
    printf("%d ", fopen("notes.txt", "wx") == NULL);
    printf("%s; ", strerror(errno));
    printf("%d ", fopen("notes.txt", "z") == NULL);
    printf("%s\n", strerror(errno));
    FILE *kept = fopen("notes.txt", "r");
    printf("%d ", rename("notes.txt", "old.txt"));
    printf("%d %d ", access("notes.txt", F_OK), access("old.txt", R_OK | W_OK));
    printf("%d ", remove("old.txt"));
    printf("%d ", remove("old.txt"));
    printf("%c %d\n", fgetc(kept), fputc('x', kept));
    fclose(kept);
}

int main(void) {
    text();
    records();
    names();
    FILE *f = fopen("in.txt", "w");
    for (int i = 0; i < 3000; i++)
        fprintf(f, "%d\n", i);
    fclose(f);
    freopen("in.txt", "r", stdin);
    long sum = 0;
    for (int n; scanf("%d", &n) == 1;)
        sum += n;
    printf("%ld %ld\n", sum, ftell(stdin));
    return remove("in.txt");
}

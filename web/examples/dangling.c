#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

struct node *push(struct node *list, int value) {
    struct node *head = malloc(sizeof *head);
    head->value = value;
    head->next = list;
    return head;
}

int main(void) {
    struct node *list = push(push(NULL, 2), 1);
    for (struct node *p = list; p; p = p->next) {
        printf("%d\n", p->value);
        free(p);
    }
}

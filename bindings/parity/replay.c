// The C library's part in run.sh.
#include <leadroom.h>
#include <stdio.h>
#include <time.h>

enum { MOST_STEPS = 10000, ROUNDS = 20 };
static const double STEP = 1.0 / 120;
static LeadroomSubject trace[MOST_STEPS];

int main(void) {
    FILE *file = fopen("trace.txt", "r");
    int steps = 0;
    for (LeadroomSubject read = LEADROOM_SUBJECT_INIT;
         file && steps < MOST_STEPS && fscanf(file, "%lf %lf", &read.x, &read.y) == 2;) {
        trace[steps++] = read;
    }
    if (!file || fclose(file) || steps == 0) {
        fputs("trace.txt cannot be read\n", stderr);
        return 1;
    }

    LeadroomCamera *camera;
    if (leadroom_new(16, false, &camera) || leadroom_set_tree(camera, "foresight") ||
        leadroom_load_map(camera, "stage/level.tmx", 0, 0)) {
        fprintf(stderr, "%s\n", leadroom_error());
        return 1;
    }
    LeadroomView view = LEADROOM_VIEW_INIT;
    for (int step = 0; step < steps; step++) {
        if (step == steps / 2) {
            leadroom_force_tree(camera, "foresight");
        }
        leadroom_update(camera, STEP, &trace[step], &view);
        printf("%.6f %.6f %.6f\n", view.x, view.y, view.height);
    }

    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        leadroom_cut(camera);
        clock_t start = clock();
        for (int step = 0; step < steps; step++) {
            leadroom_update(camera, STEP, &trace[step], &view);
        }
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        best = seconds < best ? seconds : best;
    }
    printf("ns %.0f\n", best * 1e9 / steps);
    leadroom_free(camera);
}

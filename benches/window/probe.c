// Preloaded into any SDL2 program, it logs one line for each frame to $PROBE_LOG:
// the time, the work since the frame's first poll for events, and its draw calls.
// Where there is no vsync SDL imitates it by sleeping in its present, which is not work.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define REAL(name) static typeof(name) *real; if (!real) real = dlsym(RTLD_NEXT, #name)

static double began;
static int calls;
static __thread double slept;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int nanosleep(const struct timespec *wanted, struct timespec *left) {
    REAL(nanosleep);
    double before = milliseconds();
    int result = real(wanted, left);
    slept += milliseconds() - before;
    return result;
}

int SDL_PollEvent(void *event) {
    REAL(SDL_PollEvent);
    if (!began) began = milliseconds();
    return real(event);
}

int SDL_RenderCopy(void *renderer, void *texture, void *from, void *to) {
    REAL(SDL_RenderCopy);
    calls++;
    return real(renderer, texture, from, to);
}

int SDL_RenderGeometryRaw(void *renderer, void *texture, void *xy, int xy_stride, void *colour,
                          int colour_stride, void *uv, int uv_stride, int vertices, void *indices,
                          int index_count, int index_size) {
    REAL(SDL_RenderGeometryRaw);
    calls++;
    return real(renderer, texture, xy, xy_stride, colour, colour_stride, uv, uv_stride, vertices,
                indices, index_count, index_size);
}

void SDL_RenderPresent(void *renderer) {
    REAL(SDL_RenderPresent);
    static FILE *log;
    slept = 0;
    real(renderer);
    double now = milliseconds();
    if (!log) log = fopen(getenv("PROBE_LOG"), "w");
    fprintf(log, "%.3f %.3f %d\n", now, began ? now - began - slept : 0, calls);
    fflush(log);
    began = calls = 0;
}

// The floor for memory: an accelerated window of the game's size, with nothing in it.
#include <SDL.h>

int main(void) {
    SDL_Window *window = SDL_CreateWindow("Empty", 0, 0, 1280, 720, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    for (;; SDL_Delay(16)) {
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
    }
}

#include <dlfcn.h>

typedef void handler(const char *file, int line, const char *function, int error, const char *format, ...);

static void ignore(const char *file, int line, const char *function, int error, const char *format, ...) {}

// cabinetHushALSA stops ALSA from printing a screenful at every try at a missing
// device. SDL still reports the cause.
void cabinetHushALSA(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_NOW);
	int (*set)(handler *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
	if (set) set(ignore);
}

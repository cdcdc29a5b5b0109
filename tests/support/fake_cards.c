/* Sound cards for the real ALSA library and PortAudio, loaded with LD_PRELOAD.
 *
 * Card N is the folder $FAKE_CARDS/N. Its control device is answered at the kernel's interface.
 * Its audio goes to a device of a private PulseAudio, and one process can have it at a time. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <sound/asound.h>
#include <sound/tlv.h>

#define MOST 64
#define REAL(name) ((typeof(&name))dlsym(dlopen("libasound.so.2", RTLD_NOW), #name))

static const char *STREAMS[] = {"playback", "capture"};
/* A volume runs from 0 to 44, in steps of 1 dB from -40 dB. */
static const char *CONTROLS[] = {"PCM Playback Volume", "PCM Playback Switch", "Mic Playback Volume",
                                 "Mic Capture Volume", "Mic Capture Switch"};
static struct { void *pcm; int lock, card; } streams[MOST];

static int open_part(int card, const char *part, int flags) {
    char path[512];
    snprintf(path, sizeof path, "%s/%d/%s", getenv("FAKE_CARDS"), card, part);
    return syscall(SYS_openat, AT_FDCWD, path, flags | O_CLOEXEC, 0);
}

static int read_part(int card, const char *part, void *text, size_t size) {
    int file = open_part(card, part, O_RDONLY);
    if (file < 0) return 0;
    memset(text, 0, size);
    int found = read(file, text, size - 1) >= 0;
    close(file);
    return found;
}

/* Only looks, since taking the lock even for a moment would make the card busy. */
static int is_busy(int card, int stream) {
    struct flock lock = {.l_type = F_WRLCK};
    int file = open_part(card, STREAMS[stream], O_RDWR);
    fcntl(file, F_OFD_GETLK, &lock);
    close(file);
    return lock.l_type != F_UNLCK;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int card, mode = va_arg(rest, int);
    va_end(rest);
    if (sscanf(path, "/dev/snd/controlC%d", &card) == 1) return open_part(card, "name", O_RDWR);
    return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
int open64(const char *, int, ...) __attribute__((alias("open")));
int __open_2(const char *path, int flags) { return open(path, flags, 0); }
int __open64_2(const char *path, int flags) { return open(path, flags, 0); }

static int card_of(int file) {
    char link[64], path[512] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    size_t start = strlen(getenv("FAKE_CARDS"));
    int ours = readlink(link, path, sizeof path - 1) > 0 && !strncmp(path, getenv("FAKE_CARDS"), start);
    return ours ? atoi(path + start + 1) : -1;
}

static int control_of(struct snd_ctl_elem_id *id) {
    for (int i = 0; i < 5; i++)
        if (id->numid ? id->numid == i + 1 : !strcmp((char *)id->name, CONTROLS[i])) return i;
    return 0;
}

static void identify(struct snd_ctl_elem_id *id, int control) {
    *id = (struct snd_ctl_elem_id){.numid = control + 1, .iface = SNDRV_CTL_ELEM_IFACE_MIXER};
    strcpy((char *)id->name, CONTROLS[control]);
}

static int mixer(int card, unsigned request, void *data) {
    struct snd_ctl_elem_list *list = data;
    struct snd_ctl_elem_info *info = data;
    struct snd_ctl_elem_value *value = data;
    unsigned scale[] = {SNDRV_CTL_TLVT_DB_SCALE, 8, -4000, 100};
    char text[16];
    switch (request) {
    case SNDRV_CTL_IOCTL_ELEM_LIST:
        list->count = 5;
        for (list->used = 0; list->used < list->space && list->used < 5; list->used++)
            identify(&list->pids[list->used], list->used);
        return 0;
    case SNDRV_CTL_IOCTL_ELEM_INFO:
        identify(&info->id, control_of(&info->id));
        int is_volume = strstr((char *)info->id.name, "Volume") != NULL;
        info->type = is_volume ? SNDRV_CTL_ELEM_TYPE_INTEGER : SNDRV_CTL_ELEM_TYPE_BOOLEAN;
        info->access = SNDRV_CTL_ELEM_ACCESS_READWRITE | is_volume * SNDRV_CTL_ELEM_ACCESS_TLV_READ;
        info->count = 1, info->value.integer.min = 0, info->value.integer.max = is_volume ? 44 : 1;
        return 0;
    case SNDRV_CTL_IOCTL_TLV_READ:
        memcpy(((struct snd_ctl_tlv *)data)->tlv, scale, sizeof scale);
        return 0;
    case SNDRV_CTL_IOCTL_ELEM_READ:
        read_part(card, CONTROLS[control_of(&value->id)], text, sizeof text);
        value->value.integer.value[0] = atoi(text);
        return 0;
    case SNDRV_CTL_IOCTL_ELEM_WRITE:;
        int file = open_part(card, CONTROLS[control_of(&value->id)], O_WRONLY | O_TRUNC);
        dprintf(file, "%ld", value->value.integer.value[0]);
        return close(file);
    }
    return 0;
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *data = va_arg(rest, void *);
    va_end(rest);
    int card = _IOC_TYPE(request) == 'U' ? card_of(file) : -1;
    if (card < 0) return syscall(SYS_ioctl, file, request, data);
    struct snd_ctl_card_info *about = data;
    struct snd_pcm_info *pcm = data;
    char sink[64];
    switch ((unsigned)request) {
    case SNDRV_CTL_IOCTL_PVERSION: return *(int *)data = SNDRV_CTL_VERSION, 0;
    case SNDRV_CTL_IOCTL_PCM_NEXT_DEVICE: return *(int *)data = *(int *)data < 0 ? 0 : -1, 0;
    case SNDRV_CTL_IOCTL_CARD_INFO:
        *about = (struct snd_ctl_card_info){.card = card};
        sprintf((char *)about->id, "Card%d", card);
        read_part(card, "name", about->name, sizeof about->name);
        return 0;
    case SNDRV_CTL_IOCTL_PCM_INFO:
        if (!read_part(card, STREAMS[pcm->stream], sink, sizeof sink)) return errno = ENOENT, -1;
        read_part(card, "part", pcm->id, sizeof pcm->id);
        read_part(card, "part", pcm->name, sizeof pcm->name);
        pcm->subdevices_count = 1, pcm->subdevices_avail = !is_busy(card, pcm->stream);
        return 0;
    }
    return mixer(card, request, data);
}

int snd_pcm_open(void **pcm, const char *name, int stream, int mode) {
    char text[64], route[80];
    int card = getenv("ALSA_PCM_CARD") ? atoi(getenv("ALSA_PCM_CARD")) : 0;
    int is_raw = sscanf(name, "hw:%d", &card) == 1;
    if (!is_raw && !strstr(name, "default")) return -ENOENT;
    if (is_raw && read_part(card, "needs_conversion", text, sizeof text)) return -EINVAL;
    if (!read_part(card, STREAMS[stream], text, sizeof text)) return -ENOENT;
    struct flock whole = {.l_type = F_WRLCK};
    int lock = open_part(card, STREAMS[stream], O_RDWR);
    if (fcntl(lock, F_OFD_SETLK, &whole)) return close(lock), -EBUSY;
    snprintf(route, sizeof route, "room:%s", text);
    int error = REAL(snd_pcm_open)(pcm, route, stream, mode), i = 0;
    if (error) return close(lock), error;
    while (streams[i].pcm) i++;
    streams[i].pcm = *pcm, streams[i].lock = lock, streams[i].card = card;
    return 0;
}

int snd_pcm_close(void *pcm) {
    for (int i = 0; i < MOST; i++)
        if (streams[i].pcm == pcm) close(streams[i].lock), streams[i].pcm = NULL;
    return REAL(snd_pcm_close)(pcm);
}

long snd_pcm_avail_update(void *pcm) {
    char name[64];
    for (int i = 0; i < MOST; i++)
        if (streams[i].pcm == pcm && !read_part(streams[i].card, "name", name, sizeof name))
            return -ENODEV;
    return REAL(snd_pcm_avail_update)(pcm);
}

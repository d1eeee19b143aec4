/* OpenMP's library. Its pragmas are ignored, as they are without -fopenmp. */
#pragma once
#include <internal/base.h>
enum {
    omp_ipr_first = (-9), omp_ipr_targetsync = (-9), omp_ipr_device_context = (-8), omp_ipr_device = (-7),
    omp_ipr_platform = (-6), omp_irc_other = (-6), omp_ipr_device_num = (-5), omp_irc_type_str = (-5),
    omp_invalid_device = (-4), omp_ipr_vendor_name = (-4), omp_irc_type_ptr = (-4), omp_ipr_vendor = (-3),
    omp_irc_type_int = (-3), omp_ipr_fr_name = (-2), omp_irc_out_of_range = (-2), omp_initial_device = (-1),
    omp_ipr_fr_id = (-1), omp_irc_empty = (-1), omp_irc_success = 0, omp_lock_hint_none = 0, omp_proc_bind_false = 0,
    omp_sync_hint_none = 0, omp_atk_sync_hint = 1, omp_ifr_cuda = 1, omp_irc_no_value = 1,
    omp_lock_hint_uncontended = 1, omp_pause_soft = 1, omp_proc_bind_true = 1, omp_sync_hint_uncontended = 1,
    omp_atk_alignment = 2, omp_ifr_cuda_driver = 2, omp_lock_hint_contended = 2, omp_pause_hard = 2,
    omp_proc_bind_master = 2, omp_proc_bind_primary = 2, omp_sync_hint_contended = 2, omp_atk_access = 3,
    omp_ifr_opencl = 3, omp_proc_bind_close = 3, omp_atk_pool_size = 4, omp_ifr_sycl = 4,
    omp_lock_hint_nonspeculative = 4, omp_proc_bind_spread = 4, omp_sync_hint_nonspeculative = 4, omp_atk_fallback = 5,
    omp_ifr_hip = 5, omp_atk_fb_data = 6, omp_ifr_level_zero = 6, omp_atk_pinned = 7, omp_ifr_hsa = 7, omp_ifr_last = 7,
    omp_atk_partition = 8, omp_lock_hint_speculative = 8, omp_sync_hint_speculative = 8
};
typedef struct { unsigned char _x[4] __attribute__((__aligned__(4))); } omp_lock_t;
typedef struct { unsigned char _x[8 + sizeof(void *)] __attribute__((__aligned__(sizeof(void *)))); } omp_nest_lock_t;
typedef enum omp_sched_t {
    omp_sched_static = 1, omp_sched_dynamic, omp_sched_guided, omp_sched_auto, omp_sched_monotonic = 0x80000000U
} omp_sched_t;
int omp_get_num_threads(void) __NOTHROW;
int omp_get_max_threads(void) __NOTHROW;
int omp_get_thread_num(void) __NOTHROW;
int omp_get_num_procs(void) __NOTHROW;
int omp_in_parallel(void) __NOTHROW;
int omp_in_final(void) __NOTHROW;
int omp_get_dynamic(void) __NOTHROW;
int omp_get_nested(void) __NOTHROW;
int omp_get_thread_limit(void) __NOTHROW;
int omp_get_max_active_levels(void) __NOTHROW;
int omp_get_level(void) __NOTHROW;
int omp_get_active_level(void) __NOTHROW;
int omp_get_cancellation(void) __NOTHROW;
int omp_get_num_devices(void) __NOTHROW;
int omp_get_default_device(void) __NOTHROW;
int omp_get_num_teams(void) __NOTHROW;
int omp_get_team_num(void) __NOTHROW;
int omp_is_initial_device(void) __NOTHROW;
int omp_get_max_task_priority(void) __NOTHROW;
void omp_set_num_threads(int) __NOTHROW;
void omp_set_dynamic(int) __NOTHROW;
void omp_set_nested(int) __NOTHROW;
void omp_set_max_active_levels(int) __NOTHROW;
void omp_set_default_device(int) __NOTHROW;
int omp_get_ancestor_thread_num(int) __NOTHROW;
int omp_get_team_size(int) __NOTHROW;
void omp_set_schedule(omp_sched_t, int) __NOTHROW;
void omp_get_schedule(omp_sched_t *, int *) __NOTHROW;
double omp_get_wtime(void) __NOTHROW;
double omp_get_wtick(void) __NOTHROW;
void omp_init_lock(omp_lock_t *) __NOTHROW;
void omp_destroy_lock(omp_lock_t *) __NOTHROW;
void omp_set_lock(omp_lock_t *) __NOTHROW;
void omp_unset_lock(omp_lock_t *) __NOTHROW;
int omp_test_lock(omp_lock_t *) __NOTHROW;
void omp_init_nest_lock(omp_nest_lock_t *) __NOTHROW;
void omp_destroy_nest_lock(omp_nest_lock_t *) __NOTHROW;
void omp_set_nest_lock(omp_nest_lock_t *) __NOTHROW;
void omp_unset_nest_lock(omp_nest_lock_t *) __NOTHROW;
int omp_test_nest_lock(omp_nest_lock_t *) __NOTHROW;

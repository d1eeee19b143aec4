/* Atomic operations. */
#pragma once
typedef enum {
    memory_order_relaxed, memory_order_consume, memory_order_acquire,
    memory_order_release, memory_order_acq_rel, memory_order_seq_cst
} memory_order;
typedef _Atomic _Bool atomic_bool;
typedef _Atomic char atomic_char;
typedef _Atomic signed char atomic_schar;
typedef _Atomic unsigned char atomic_uchar;
typedef _Atomic short atomic_short;
typedef _Atomic unsigned short atomic_ushort;
typedef _Atomic int atomic_int;
typedef _Atomic unsigned atomic_uint;
typedef _Atomic long atomic_long;
typedef _Atomic unsigned long atomic_ulong;
typedef _Atomic long long atomic_llong;
typedef _Atomic unsigned long long atomic_ullong;
typedef _Atomic __CHAR16_TYPE__ atomic_char16_t;
typedef _Atomic __CHAR32_TYPE__ atomic_char32_t;
typedef _Atomic __WCHAR_TYPE__ atomic_wchar_t;
typedef _Atomic __INT_LEAST8_TYPE__ atomic_int_least8_t;
typedef _Atomic __UINT_LEAST8_TYPE__ atomic_uint_least8_t;
typedef _Atomic __INT_LEAST16_TYPE__ atomic_int_least16_t;
typedef _Atomic __UINT_LEAST16_TYPE__ atomic_uint_least16_t;
typedef _Atomic __INT_LEAST32_TYPE__ atomic_int_least32_t;
typedef _Atomic __UINT_LEAST32_TYPE__ atomic_uint_least32_t;
typedef _Atomic __INT_LEAST64_TYPE__ atomic_int_least64_t;
typedef _Atomic __UINT_LEAST64_TYPE__ atomic_uint_least64_t;
typedef _Atomic __INT_FAST8_TYPE__ atomic_int_fast8_t;
typedef _Atomic __UINT_FAST8_TYPE__ atomic_uint_fast8_t;
typedef _Atomic __INT_FAST16_TYPE__ atomic_int_fast16_t;
typedef _Atomic __UINT_FAST16_TYPE__ atomic_uint_fast16_t;
typedef _Atomic __INT_FAST32_TYPE__ atomic_int_fast32_t;
typedef _Atomic __UINT_FAST32_TYPE__ atomic_uint_fast32_t;
typedef _Atomic __INT_FAST64_TYPE__ atomic_int_fast64_t;
typedef _Atomic __UINT_FAST64_TYPE__ atomic_uint_fast64_t;
typedef _Atomic __INTPTR_TYPE__ atomic_intptr_t;
typedef _Atomic __UINTPTR_TYPE__ atomic_uintptr_t;
typedef _Atomic __SIZE_TYPE__ atomic_size_t;
typedef _Atomic __PTRDIFF_TYPE__ atomic_ptrdiff_t;
typedef _Atomic __INTMAX_TYPE__ atomic_intmax_t;
typedef _Atomic __UINTMAX_TYPE__ atomic_uintmax_t;
typedef _Atomic struct { _Bool __val; } atomic_flag;
#if __STDC_VERSION__ > 201710L
typedef _Atomic unsigned char atomic_char8_t;
#define ATOMIC_CHAR8_T_LOCK_FREE 2
#define __STDC_VERSION_STDATOMIC_H__ 202311L
#else
#define ATOMIC_VAR_INIT(value) (value)
#endif
#define ATOMIC_BOOL_LOCK_FREE 2
#define ATOMIC_CHAR_LOCK_FREE 2
#define ATOMIC_CHAR16_T_LOCK_FREE 2
#define ATOMIC_CHAR32_T_LOCK_FREE 2
#define ATOMIC_WCHAR_T_LOCK_FREE 2
#define ATOMIC_SHORT_LOCK_FREE 2
#define ATOMIC_INT_LOCK_FREE 2
#define ATOMIC_LONG_LOCK_FREE 2
#define ATOMIC_LLONG_LOCK_FREE 2
#define ATOMIC_POINTER_LOCK_FREE 2
#define ATOMIC_FLAG_INIT { 0 }
#define kill_dependency(value) __extension__({ __auto_type __kill_dependency_tmp = (value); __kill_dependency_tmp; })
#define atomic_thread_fence(order) __atomic_thread_fence(order)
#define atomic_signal_fence(order) __atomic_signal_fence(order)
#define atomic_is_lock_free(object) __atomic_is_lock_free(sizeof *(object), (object))

/* GCC and Clang expand these differently, so each is one builtin that both branches know. */
#define atomic_init(object, value) __atomic_c11_init(object, value)
#define atomic_load_explicit(object, order) __atomic_c11_load(object, order)
#define atomic_load(object) __atomic_c11_load(object, __ATOMIC_SEQ_CST)
#define atomic_store_explicit(object, value, order) __atomic_c11_store(object, value, order)
#define atomic_store(object, value) __atomic_c11_store(object, value, __ATOMIC_SEQ_CST)
#define atomic_exchange_explicit(object, value, order) __atomic_c11_exchange(object, value, order)
#define atomic_exchange(object, value) __atomic_c11_exchange(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_add_explicit(object, value, order) __atomic_c11_fetch_add(object, value, order)
#define atomic_fetch_add(object, value) __atomic_c11_fetch_add(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_sub_explicit(object, value, order) __atomic_c11_fetch_sub(object, value, order)
#define atomic_fetch_sub(object, value) __atomic_c11_fetch_sub(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_or_explicit(object, value, order) __atomic_c11_fetch_or(object, value, order)
#define atomic_fetch_or(object, value) __atomic_c11_fetch_or(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_xor_explicit(object, value, order) __atomic_c11_fetch_xor(object, value, order)
#define atomic_fetch_xor(object, value) __atomic_c11_fetch_xor(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_and_explicit(object, value, order) __atomic_c11_fetch_and(object, value, order)
#define atomic_fetch_and(object, value) __atomic_c11_fetch_and(object, value, __ATOMIC_SEQ_CST)
#define atomic_flag_test_and_set_explicit(flag, order) __atomic_c11_test_and_set(flag, order)
#define atomic_flag_test_and_set(flag) __atomic_c11_test_and_set(flag, __ATOMIC_SEQ_CST)
#define atomic_flag_clear_explicit(flag, order) __atomic_c11_clear(flag, order)
#define atomic_flag_clear(flag) __atomic_c11_clear(flag, __ATOMIC_SEQ_CST)
#define atomic_compare_exchange_strong_explicit(object, old, new, success, failure) \
    __atomic_c11_compare_exchange(object, old, new, 0, success, failure)
#define atomic_compare_exchange_strong(object, old, new) \
    __atomic_c11_compare_exchange(object, old, new, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)
#define atomic_compare_exchange_weak_explicit(object, old, new, success, failure) \
    __atomic_c11_compare_exchange(object, old, new, 1, success, failure)
#define atomic_compare_exchange_weak(object, old, new) \
    __atomic_c11_compare_exchange(object, old, new, 1, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)

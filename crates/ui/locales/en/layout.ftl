layout-none = This code defines no struct or union.
layout-target = Target
layout-second = Compare with
layout-no-second = Compare with…
layout-second-fails = The code has an error on the second target:
layout-own-data-layout = Sizes and alignments follow the text's own `target datalayout`.
layout-copy = Copy as Markdown
layout-bytes = { $count ->
    [one] { $count } byte
   *[other] { $count } bytes
}
layout-bits = { $count ->
    [one] { $count } bit
   *[other] { $count } bits
}
layout-bytes-and-bits = { $bytes } and { $bits }
layout-padding = { $amount } of padding
layout-no-padding = no padding
layout-summary = { $size }, aligned to { $align }, { $padding }, { $lines ->
    [one] { $lines } cache line
   *[other] { $lines } cache lines
}
layout-map = The bytes of { $name }
layout-cache-line = cache line { $number }
layout-unused = unused

layout-offset = Offset
layout-size = Size
layout-align = Align
layout-index = GEP
layout-member = Member
layout-unnamed = (unnamed)

layout-hole-alignment = padding: `{ $name }` must start at a multiple of { $align }
layout-hole-attribute = padding: an alignment attribute puts `{ $name }` at a multiple of { $align }
layout-hole-pragma = padding: under `#pragma pack`, `{ $name }` still starts at a multiple of { $align }
layout-hole-straddle = padding: `{ $name }` may not straddle two units of `{ $type }`
layout-hole-zero-width = padding: a bit-field of width 0 closes the unit
layout-hole-byte = padding: the rest of the byte
layout-hole-unit = padding: by Microsoft's rules, bit-fields take a whole `{ $type }`
layout-hole-tail = padding: the size is a multiple of { $align }, so that `{ $name }` stays aligned in an array
layout-hole-tail-own = padding: the size is a multiple of the alignment asked for, { $align }
layout-hole-empty = padding: by Microsoft's rules, no struct has size 0

layout-reorder = In this order it takes { $size }, which saves { $saved }.
layout-apply = Reorder
layout-reorder-caution = Its size and offsets change. Other files and saved data that hold this struct must change with it.
layout-reorder-designators = Initialisers that go by position get designators, as in `.x = 1`. The size and offsets change, so other files and saved data that hold this struct must change with it.
layout-reorder-yourself = Gimplet will not move these members, since the program might then mean something else.
layout-line = line { $line }
layout-hindrance-error = The code has an error, so not all its uses are known:
layout-hindrance-macro = A macro writes its members, or an initialiser that goes by their positions:
layout-hindrance-between = Something other than a comment stands among its members:
layout-hindrance-definition = A member uses a name that another member defines:
layout-hindrance-repeated = It is defined a second time:
layout-hindrance-initializer = An initialiser goes by position, and cannot be given designators:
layout-hindrance-effects = The values of an initialiser have side effects, which would happen in another order:
layout-hindrance-cast = Its address may be used as another type, or another address as this type:
layout-hindrance-union = It is in a union, so its bytes may be read as another member:
layout-hindrance-bytes = Its bytes may be read or written without regard to its members:
layout-hindrance-neighbour = The address of one member may be used to reach, or be compared with, another:
layout-hindrance-elsewhere = Code outside this file may see it, and expect today's order:
layout-hindrance-size = Its size, or an offset in it, is compared with something:
layout-hindrance-skipped = Code that an `#if` leaves out mentions it:

kind-layout-member = member
kind-layout-member-about = A member starts at a multiple of its alignment. The GEP column has the number that `getelementptr` selects it by: bit-fields share one, and a union's members have none. `4:3–7` means bits 3 to 7, counted from byte 4.

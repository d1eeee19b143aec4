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
layout-reorder-caution = Initialisers without designators, and any file or wire format, depend on the order.
layout-reorder-yourself = Gimplet will not move these members: a macro, a directive or a nested definition is in the way.

kind-layout-member = member
kind-layout-member-about = A member starts at a multiple of its alignment. The GEP column has the number that `getelementptr` selects it by: bit-fields share one, and a union's members have none. `4:3–7` means bits 3 to 7, counted from byte 4.

# The most general reasons: what a stage does as a whole, for a change that has no reason of its own, and no rewrite.

rule-stage_gimple = Gimplification breaks nested expressions into statements of one operation each, and turns `if` and loops into jumps.
rule-stage_lower = `lower` flattens the scopes into one list of statements, and moves their variables to the top of the function.
rule-stage_eh = `eh` replaces each `try` and `finally` with plain jumps that pass through the clean-up.
rule-stage_cfg = `cfg` cuts the statements into basic blocks. Labels and jumps become the blocks and the edges between them.
rule-stage_ssa = `ssa` gives each assignment a new version of its variable, so that every name has exactly one definition.
rule-as_written = Nothing rewrote this: it stands in the source as you see it.

rule-memory_static = It outlives the call, and other functions may change it, so it stays in memory and gets no SSA names.
rule-memory_aggregate = A struct, union or array can be changed a part at a time, so it stays in memory and gets no SSA names.
rule-memory_volatile = Every read and write of a `volatile` variable must really happen, so it stays in memory and gets no SSA names.
rule-memory_address_taken = Its address is taken, so a store through a pointer could change it unseen. It stays in memory and gets no SSA names.

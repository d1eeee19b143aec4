/* A GCC 15 plugin that prints the order in which a pass meets functions, variables, statements and edges.
   order.rhai prints the same through Gimplet. The argument -fplugin-arg-order-after=PASS says where it runs.  */

#include "gcc-plugin.h"
#include "plugin-version.h"
#include "backend.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "ssa.h"
#include "cgraph.h"
#include "context.h"
#include "gimple-iterator.h"

int plugin_is_GPL_compatible;

namespace {

/* What the compiler has made or numbered in this function, in order of first appearance.  */
auto_vec<tree> seen;

void
print_upper (const char *name)
{
  for (putchar (' '); *name; name++)
    putchar (TOUPPER (*name));
}

/* A constant's value, a variable's name without the compiler's numbers, or else the tree's code.  */
void
print_tree (tree t)
{
  if (!t)
    printf (" -");
  else if (tree_fits_shwi_p (t))
    printf (" %ld", tree_to_shwi (t));
  else if (DECL_P (t) || TREE_CODE (t) == SSA_NAME)
    {
      const char *name = get_name (t) ? get_name (t) : "";
      printf (" %.*s", (int) strcspn (name, "."), name);
      if (TREE_CODE (t) != SSA_NAME && !DECL_ARTIFICIAL (t))
        return;
      unsigned number = 0;
      while (number < seen.length () && seen[number] != t)
        number++;
      if (number == seen.length ())
        seen.safe_push (t);
      printf ("#%u", number);
    }
  else
    print_upper (get_tree_code_name (TREE_CODE (t)));
}

void print_sequence (gimple_seq);

void
print_statement (gimple *stmt)
{
  printf (" ");
  print_upper (gimple_code_name[gimple_code (stmt)]);
  if (gassign *assign = dyn_cast<gassign *> (stmt))
    {
      tree_code code = gimple_assign_rhs_code (assign);
      print_tree (gimple_assign_lhs (assign));
      /* GCC has two codes for one conversion, and treats them alike.  */
      print_upper (get_tree_code_name (code == CONVERT_EXPR ? NOP_EXPR : code));
      print_tree (gimple_assign_rhs1 (assign));
      print_tree (gimple_assign_rhs2 (assign));
    }
  else if (gcall *call = dyn_cast<gcall *> (stmt))
    {
      tree callee = gimple_call_fndecl (call);
      print_tree (gimple_call_lhs (call));
      printf (" %s", callee ? get_name (callee) : "-");
      for (unsigned i = 0; i < gimple_call_num_args (call); i++)
        print_tree (gimple_call_arg (call, i));
    }
  else if (gcond *cond = dyn_cast<gcond *> (stmt))
    {
      print_tree (gimple_cond_lhs (cond));
      print_upper (get_tree_code_name (gimple_cond_code (cond)));
      print_tree (gimple_cond_rhs (cond));
    }
  else if (gswitch *choice = dyn_cast<gswitch *> (stmt))
    for (unsigned i = 0; i < gimple_switch_num_labels (choice); i++)
      {
        print_tree (CASE_LOW (gimple_switch_label (choice, i)));
        print_tree (CASE_LABEL (gimple_switch_label (choice, i)));
      }
  else if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      print_tree (gimple_phi_result (phi));
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        print_tree (gimple_phi_arg_def (phi, i));
    }
  else if (glabel *label = dyn_cast<glabel *> (stmt))
    print_tree (gimple_label_label (label));
  else if (ggoto *jump = dyn_cast<ggoto *> (stmt))
    print_tree (gimple_goto_dest (jump));
  else if (greturn *exit = dyn_cast<greturn *> (stmt))
    print_tree (gimple_return_retval (exit));
  else if (gbind *bind = dyn_cast<gbind *> (stmt))
    for (tree var = gimple_bind_vars (bind); var; var = DECL_CHAIN (var))
      if (VAR_P (var))
        print_tree (var);
  printf ("\n");

  if (gbind *bind = dyn_cast<gbind *> (stmt))
    print_sequence (gimple_bind_body (bind));
  else if (gimple_code (stmt) == GIMPLE_TRY)
    {
      print_sequence (gimple_try_eval (stmt));
      print_sequence (gimple_try_cleanup (stmt));
    }
}

void
print_sequence (gimple_seq seq)
{
  for (gimple_stmt_iterator gsi = gsi_start (seq); !gsi_end_p (gsi); gsi_next (&gsi))
    print_statement (gsi_stmt (gsi));
  printf ("  end\n");
}

void
print_block (basic_block bb)
{
  const int known_flags = EDGE_FALLTHRU | EDGE_ABNORMAL | EDGE_EH | EDGE_TRUE_VALUE | EDGE_FALSE_VALUE;
  edge e;
  edge_iterator ei;
  printf ("bb %d from", bb->index);
  FOR_EACH_EDGE (e, ei, bb->preds)
    printf (" %d", e->src->index);
  printf (" to");
  FOR_EACH_EDGE (e, ei, bb->succs)
    printf (" %d/%d", e->dest->index, e->flags & known_flags);
  printf ("\n");
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi); gsi_next (&gsi))
    if (!virtual_operand_p (gimple_phi_result (gsi.phi ())))
      print_statement (gsi.phi ());
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
    print_statement (gsi_stmt (gsi));
}

const pass_data order_data = { GIMPLE_PASS, "order", OPTGROUP_NONE, TV_NONE, PROP_gimple_any, 0, 0, 0, 0 };

struct order_pass : gimple_opt_pass
{
  order_pass () : gimple_opt_pass (order_data, g) {}

  unsigned int execute (function *fun) final override
  {
    seen.truncate (0);
    printf ("function %s\nlocals", function_name (fun));
    unsigned i;
    tree var;
    FOR_EACH_LOCAL_DECL (fun, i, var)
      print_tree (var);
    printf ("\nglobals");
    varpool_node *node;
    FOR_EACH_VARIABLE (node)
      print_tree (node->decl);
    printf ("\n");

    basic_block bb;
    if (fun->curr_properties & PROP_cfg)
      FOR_ALL_BB_FN (bb, fun)
        print_block (bb);
    else
      print_sequence (fun->gimple_body);
    return 0;
  }
};

} // namespace

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  if (strcmp (version->basever, gcc_version.basever) != 0 || plugin->argc != 1)
    return 1;
  register_pass_info place = { new order_pass, plugin->argv[0].value, 1, PASS_POS_INSERT_AFTER };
  if (!strcmp (place.reference_pass_name, "gimple"))
    place = { place.pass, "*warn_unused_result", 1, PASS_POS_INSERT_BEFORE };
  register_callback (plugin->base_name, PLUGIN_PASS_MANAGER_SETUP, NULL, &place);
  return 0;
}

import { Refusal } from '../protocol/refusal'

export function invalidEdit(message: string): Refusal {
  return new Refusal('mcp.invalidInput', message)
}

/** The value of a field that the edit's `op` cannot do without. */
export function required<Edit extends { op: string }, Field extends keyof Edit & string>(
  edit: Edit,
  field: Field,
): NonNullable<Edit[Field]> {
  const value = edit[field]
  if (value === undefined || value === null) throw invalidEdit(`${edit.op} needs "${field}". Add it and propose again.`)
  return value
}

/** Plans each edit in turn. A refusal says which one it is about. */
export function planEach<Edit, Plan>(edits: readonly Edit[], plan: (edit: Edit) => Plan): Plan[] {
  return edits.map((edit, position) => {
    try {
      return plan(edit)
    } catch (error) {
      throw aboutEdit(error, position, edits.length)
    }
  })
}

export function aboutEdit(error: unknown, position: number, count: number): unknown {
  if (error instanceof Refusal && count > 1) error.message += ` This is about edit ${position + 1}.`
  return error
}

export function refuseOverlaps<Plan>(plans: readonly Plan[], overlap: (a: Plan, b: Plan) => boolean): void {
  for (let second = 1; second < plans.length; second++) {
    const first = plans.findIndex((plan, at) => at < second && overlap(plan, plans[second]!))
    if (first < 0) continue
    throw invalidEdit(
      `Edits ${first + 1} and ${second + 1} overlap: one changes or removes text that the other needs. ` +
        'Merge them into one edit, or apply one and then propose the other.',
    )
  }
}

import type { CommandId } from '@core/commands/table'
import { useEffect, useEffectEvent } from 'react'
import { offerCommand } from '../data/commands'

/** Offers the command of each page, view or tab that has one. `entries` must keep its identity between renders. */
export function useDestinationCommands(
  entries: readonly { id: string; command?: CommandId }[],
  open: (id: string) => void,
): void {
  const onOpen = useEffectEvent(open)
  useEffect(() => {
    const offers = entries.flatMap(({ id, command }) => (command ? [offerCommand(command, () => onOpen(id))] : []))
    return () => offers.forEach((withdraw) => withdraw())
  }, [entries])
}

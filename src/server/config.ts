import { resolve } from 'node:path'
import { z } from 'zod'

export interface Plan {
  name: string
  project_limit: number | null
}

const plans = z
  .string()
  .regex(/^\s*[\w-]+(\s*=\s*\d+)?(\s*,\s*[\w-]+(\s*=\s*\d+)?)*\s*$/, 'must look like "free=3,studio=50,staff"')
  .transform((list) =>
    list.split(',').map((entry): Plan => {
      const [name, limit] = entry.split('=')
      return { name: name!.trim(), project_limit: limit === undefined ? null : Number(limit) }
    }),
  )

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must look like ${example}` }).optional()
const flag = z.stringbool('must be true or false').default(false)
const PORT_RANGE = 'must be a number from 0 to 65535'

const environment = z
  .object({
    HOST: z.string().default('127.0.0.1'),
    PORT: z.coerce.number(PORT_RANGE).int(PORT_RANGE).min(0, PORT_RANGE).max(65535, PORT_RANGE).default(4455),
    PUBLIC_URL: address(/^https?$/, 'https://write.example.com'),
    DATABASE_URL: address(/^postgres(ql)?$/, 'postgres://user:password@host/database'),
    REDIS_URL: address(/^rediss?$/, 'redis://host:6379'),
    SMTP_URL: address(/^smtps?$/, 'smtps://user:password@host'),
    MAIL_FROM: z.string().optional(),
    SCENALOOM_DATA_DIR: z.string().default('scenaloom-server-data'),
    SCENALOOM_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
    SCENALOOM_PLANS: plans.prefault('standard'),
    SCENALOOM_OPEN_SIGNUP: flag,
    SCENALOOM_BEHIND_PROXY: flag,
  })
  .refine((env) => !env.REDIS_URL || env.DATABASE_URL, { path: ['REDIS_URL'], error: 'needs DATABASE_URL as well' })
  .refine((env) => !env.SMTP_URL || env.MAIL_FROM, { path: ['SMTP_URL'], error: 'needs MAIL_FROM as well' })

export type Config = ReturnType<typeof readConfig>

/** Throws an error that names each wrong setting, and never its value, which may hold a password. */
export function readConfig(variables: Record<string, string | undefined>) {
  // A compose file passes a setting that was left out as an empty string.
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined])
  const { data: env, error } = environment.safeParse(Object.fromEntries(given))
  if (error) throw new Error(error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'))
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: env.PUBLIC_URL?.replace(/\/+$/, ''),
    databaseUrl: env.DATABASE_URL,
    redisUrl: env.REDIS_URL,
    smtp: env.SMTP_URL && env.MAIL_FROM ? { url: env.SMTP_URL, from: env.MAIL_FROM } : undefined,
    dataDir: resolve(env.SCENALOOM_DATA_DIR),
    secret: env.SCENALOOM_SECRET,
    /** New accounts get the first. */
    plans: env.SCENALOOM_PLANS,
    openSignUp: env.SCENALOOM_OPEN_SIGNUP,
    behindProxy: env.SCENALOOM_BEHIND_PROXY,
  }
}

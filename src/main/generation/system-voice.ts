import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { Trouble, type Provider } from './provider'

/** A voice is "Woman 2" or "Man 1" on every system, so that a shared project's casting holds on each. */
interface Utterance {
  isWoman: boolean
  /** From 0. */
  ordinal: number
  language: string
  file: string
}

type Run = (args: string[], text?: string, env?: NodeJS.ProcessEnv) => Promise<string>

/** espeak-ng's plain Mandarin voice reads its own pinyin as English. */
const ESPEAK_LANGUAGES: Record<string, string> = { en: 'en-us', zh: 'cmn-latn-pinyin', no: 'nb' }
const ESPEAK_VARIANTS = { woman: ['f3', 'f2', 'f4', 'f1', 'f5'], man: ['m3', 'm1', 'm7', 'm2', 'm4'] }
/** `say` does not tell a voice's gender. Naming these also leaves out its joke voices. */
const MAC_VOICES = {
  woman:
    /^(?:Samantha|Karen|Moira|Tessa|Kathy|Amélie|Audrey|Mónica|Paulina|Yuna|Tingting|Meijia|Kyoko|Anna|Flo|Sandy|Shelley)\b/,
  man: /^(?:Daniel|Alex|Fred|Ralph|Rishi|Thomas|Jacques|Jorge|Juan|Diego|Eddy|Reed|Rocko)\b/,
}
const WINDOWS_SCRIPT = `
  $ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech
  $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer
  $all = @($voice.GetInstalledVoices() | % VoiceInfo | ? { $_.Culture.TwoLetterISOLanguageName -eq $env:VOICE_LANGUAGE })
  $suited = @($all | ? { $_.Gender -eq $env:VOICE_GENDER }); if (-not $suited) { $suited = $all }
  $voice.SelectVoice($suited[[int]$env:VOICE_ORDINAL % $suited.Count].Name)
  $voice.SetOutputToWaveFile($env:VOICE_FILE)
  $voice.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)).ReadToEnd()); $voice.Dispose()`

function espeak(run: Run, text: string, { isWoman, ordinal, language, file }: Utterance) {
  const variants = ESPEAK_VARIANTS[isWoman ? 'woman' : 'man']
  const voice = `${ESPEAK_LANGUAGES[language] ?? language}+${variants[ordinal % variants.length]}`
  return run(['-v', voice, '-s', '165', '-b', '1', '-w', file, '--stdin'], text)
}

async function say(run: Run, text: string, { isWoman, ordinal, language, file }: Utterance) {
  const all = [...(await run(['-v', '?'])).matchAll(/^(.+?)\s+([a-z]{2,3})_\w+\s+#/gm)]
    .filter((match) => match[2] === language)
    .map((match) => match[1]!)
  const suited = all.filter((name) => MAC_VOICES[isWoman ? 'woman' : 'man'].test(name))
  const names = suited.length > 0 ? suited : all
  if (names.length === 0) throw new Error('No voice')
  return run(['-v', names[ordinal % names.length]!, '-o', file, '--data-format=LEI16@22050', '-f', '-'], text)
}

function windowsSpeech(run: Run, text: string, { isWoman, ordinal, language, file }: Utterance) {
  return run(['-NoProfile', '-NonInteractive', '-Command', WINDOWS_SCRIPT], text, {
    VOICE_GENDER: isWoman ? 'Female' : 'Male',
    VOICE_ORDINAL: String(ordinal),
    VOICE_LANGUAGE: language,
    VOICE_FILE: file,
  })
}

const ENGINE =
  process.platform === 'darwin'
    ? { program: 'say', speak: say }
    : process.platform === 'win32'
      ? { program: 'powershell.exe', speak: windowsSpeech }
      : { program: 'espeak-ng', speak: espeak }

/** The system's own speech: free, offline, and safe to repeat. Undefined where it is not installed. */
export function systemVoice(): Provider | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const program = folders.map((folder) => join(folder, ENGINE.program)).find(existsSync)
  if (!program) return undefined
  return {
    async send(_model, input, signal) {
      const { text, voice, language } = input as Record<'text' | 'voice' | 'language', string>
      const run: Run = (args, words = '', env) =>
        new Promise((resolve, reject) => {
          const options = { signal, env: { ...process.env, ...env }, windowsHide: true }
          const child = execFile(program, args, options, (error, out) => (error ? reject(error) : resolve(out)))
          child.stdin!.on('error', () => {}).end(words)
        })
      const folder = await mkdtemp(join(tmpdir(), 'scenaloom-voice-'))
      const file = join(folder, 'line.wav')
      const ordinal = Math.max(0, Number(/\d+/.exec(voice) ?? 1) - 1)
      // Double brackets and control characters would be read as commands.
      const plain = text.replaceAll(/[[\]\p{Cc}]/gu, ' ')
      try {
        await ENGINE.speak(run, plain, { isWoman: voice.startsWith('Woman'), ordinal, language, file })
        return { bytes: await readFile(file) }
      } catch {
        throw new Trouble('free', 'noVoice', language)
      } finally {
        await rm(folder, { recursive: true, force: true })
      }
    },
  }
}

// Changes to examples/shop, by what they truly are. A model wrote and labelled them.
const page = (before, after) => ['page.html', before, after];
const server = (before, after) => ['server.mjs', before, after];

const BUTTON = '<button class="submit" type="submit" aria-label="Log in">→</button>';
const PASSWORD = '<input id="password" name="password" type="password">';
const OPENING = "if (request.url !== '/session') {";
const READING = 'const given =';
const pause = (milliseconds) =>
  `await new Promise((done) => setTimeout(done, ${milliseconds}).unref());`;
const later = (code) => page('<script>', `<script>setTimeout(() => { ${code} }, 400);`);

const RENAMED_LABEL = page('>Email<', '>E-mail address<');
const NAMELESS_BUTTON = page(' aria-label="Log in"', '');
const WRONG_SUM = page('cents / 100', 'cents / 10');
const SERVER_ERROR = server(READING, `return response.writeHead(500).end(); ${READING}`);

export const CHANGES = {
  'Renamed labels': {
    truth: 'selector-drift',
    cases: {
      'a label is reworded': [RENAMED_LABEL],
      'another is translated': [page('>Password<', '>Kennwort<')],
      'a label loses its field': [page('for="email"', 'for="mail"')],
      'the button loses its name': [NAMELESS_BUTTON],
      'the button is renamed': [page('aria-label="Log in"', 'aria-label="Sign in"')],
      'the button loses its role': [
        page(BUTTON, '<div class="submit" onclick="parentNode.requestSubmit()">Log in</div>'),
      ],
      'the heading is reworded': [page('>Your account<', '>Welcome back<')],
      'the balance loses its label': [page(' aria-label="Balance"', '')],
      'the button loses its name and its class': [
        NAMELESS_BUTTON,
        page('class="submit"', 'class="go"'),
      ],
    },
  },
  'Moved elements': {
    truth: 'healthy',
    cases: {
      'the form gets a wrapper': [
        page('<form', '<div><div><form'),
        page('</form>', '</form></div></div>'),
      ],
      'the button goes to the top': [
        page(BUTTON, ''),
        page('<h1>Log in</h1>', `<h1>Log in</h1>${BUTTON}`),
      ],
      'a field goes into its label': [
        page(`Password</label> ${PASSWORD}`, `Password ${PASSWORD}</label>`),
      ],
      'the button leaves the form': [
        page(BUTTON, ''),
        page('</main>', `</main>${BUTTON.replace('>', ' form="login">')}`),
      ],
      'the form goes below the fold': [page('<main>', '<main><div style="height: 3000px"></div>')],
      'the fallbacks are renamed': [
        page('class="submit"', 'class="go"'),
        page('data-testid="account"', 'data-testid="home"'),
      ],
    },
  },
  'Real bugs': {
    truth: 'real-bug',
    cases: {
      'the script throws': [page('const body =', 'missing(); const body =')],
      'the server fails': [SERVER_ERROR],
      'the sum is wrong': [WRONG_SUM],
      'a right password is refused': [server('=== CUSTOMER.password', '!== CUSTOMER.password')],
      'the account stays hidden': [
        page("one('#account').hidden = false", "one('#account').hidden = true"),
      ],
      'the account is emptied': [
        page("one('#login').hidden = true", "one('#account').replaceChildren()"),
      ],
      'the button is gone': [page(BUTTON, '')],
      'the button is disabled': [page('type="submit"', 'type="submit" disabled')],
      'the button is covered': [
        page('</main>', '</main><div style="position: fixed; inset: 0"></div>'),
      ],
      'a field is gone': [page(PASSWORD, '')],
      'the form posts to the wrong place': [page("fetch('/session'", "fetch('/sessions'")],
      'a wrong sum, beside a reworded label': [WRONG_SUM, RENAMED_LABEL],
      'a failing server, beside a nameless button': [SERVER_ERROR, NAMELESS_BUTTON],
      'the server forgets to answer': [server(READING, `return; ${READING}`)],
    },
  },
  'Slow, within the timeout': {
    truth: 'healthy',
    cases: {
      'the page is slow': [server(OPENING, `${OPENING} ${pause(400)}`)],
      'the answer is slow': [server(READING, `${pause(400)} ${READING}`)],
      'a label comes late': [
        page('for="email"', 'class="late"'),
        later("one('.late').htmlFor = 'email';"),
      ],
      "the button's name comes late": [
        NAMELESS_BUTTON,
        later("one('.submit').ariaLabel = 'Log in';"),
      ],
    },
  },
  'Too slow, or a dropped server': {
    truth: 'infra-flake',
    cases: {
      'the page is too slow': [server(OPENING, `${OPENING} ${pause(20_000)}`)],
      'the answer is too slow': [server(READING, `${pause(20_000)} ${READING}`)],
      'the server is down': [
        server('  return {\n    url', '  setImmediate(() => server.close());\n  return {\n    url'),
      ],
      'the server hangs up': [server(READING, `return request.socket.destroy(); ${READING}`)],
      'a gateway answers': [server(READING, `return response.writeHead(503).end(); ${READING}`)],
    },
  },
};

// One React app, bundled with each Material UI. Both write their rules at run time, under generated names.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ORDERS, PLANS } from './parts.mjs';
import { writeApp } from './react-app.mjs';

export const title = 'Material UI 4.12.4 → 5.16.7';

const react = { react: '17.0.2', 'react-dom': '17.0.2' };
export const packages = {
  production: { ...react, '@material-ui/core': '4.12.4' },
  test: { ...react, '@mui/material': '5.16.7', '@emotion/react': '11.13.3', '@emotion/styled': '11.13.0' },
};

export const pages = ['/index.html', '/orders.html', '/account.html'];

const app = (library) => `
import React from 'react';
import { render } from 'react-dom';
import * as M from '${library}';

const Plans = () => <>
  <M.Typography variant="h3" gutterBottom>Ship every order today</M.Typography>
  <M.Grid container spacing={3}>{${JSON.stringify(PLANS)}.map(({ name, price, about }) =>
    <M.Grid item xs={4} key={name}><M.Card>
      <M.CardHeader title={name} subheader={price + ' a month'} />
      <M.CardContent><M.Typography color="textSecondary">{about}</M.Typography></M.CardContent>
      <M.CardActions><M.Button color="primary" href="/account.html">Choose {name}</M.Button></M.CardActions>
    </M.Card></M.Grid>)}
  </M.Grid>
</>;

const Orders = () => <M.Paper>
  <M.Tabs value={0}><M.Tab label="Open" /><M.Tab label="Shipped" /></M.Tabs>
  <M.Table>
    <M.TableHead><M.TableRow>{['Order', 'Customer', 'Total', 'Status'].map((name) => <M.TableCell key={name}>{name}</M.TableCell>)}</M.TableRow></M.TableHead>
    <M.TableBody>{${JSON.stringify(ORDERS)}.map(({ id, customer, total, paid }) =>
      <M.TableRow key={id}>
        <M.TableCell>{id}</M.TableCell><M.TableCell>{customer}</M.TableCell><M.TableCell>{total}</M.TableCell>
        <M.TableCell><M.Chip label={paid ? 'Paid' : 'Due'} color={paid ? 'default' : 'secondary'} /></M.TableCell>
      </M.TableRow>)}
    </M.TableBody>
  </M.Table>
</M.Paper>;

const Account = () => <form>
  <M.Typography variant="h4">Your account</M.Typography>
  <M.TextField id="shop" label="Shop" fullWidth margin="normal" />
  <M.TextField id="mail" label="Email" defaultValue="mina@" error helperText="This address is incomplete." fullWidth margin="normal" />
  <div><M.FormControlLabel control={<M.Checkbox defaultChecked />} label="Send me receipts" /></div>
  <M.Button variant="contained" color="primary">Save</M.Button> <M.Button variant="outlined">Cancel</M.Button>
</form>;

const Page = { '/index.html': Plans, '/orders.html': Orders, '/account.html': Account }[location.pathname];
render(<>
  <M.CssBaseline />
  <M.AppBar position="static"><M.Toolbar><M.Typography variant="h6">Parcelwise</M.Typography></M.Toolbar></M.AppBar>
  <M.Container maxWidth="md">
    <M.Box py={4}><Page /></M.Box>
    <M.Typography variant="body2">Made in Leeds since 2019. <M.Link href="/index.html">Terms</M.Link></M.Typography>
  </M.Container>
</>, document.getElementById('app'));`;

export function build({ side, home, root }) {
  writeFileSync(join(root, 'css/styles.css'), '#app {\n  min-height: 100vh;\n}\n');
  return writeApp({ home, root, pages, source: app(side === 'production' ? '@material-ui/core' : '@mui/material') });
}
